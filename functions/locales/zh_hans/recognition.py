"""Chinese in the letters of GB 2312."""

from functions.locales.chinese_recognition import recognition

RECOGNITION = recognition("gb2312")
