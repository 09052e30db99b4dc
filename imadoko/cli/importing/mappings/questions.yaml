name: Questions and answers
kind: policies
all_columns: yes
columns:
  question: [question, questions, 質問, ご質問, よくある質問, 質問内容, Q]
  answer: [answer, answers, 回答, ご回答, 答え, 回答内容, A]
  category: [category, カテゴリ, カテゴリー, 分類]
