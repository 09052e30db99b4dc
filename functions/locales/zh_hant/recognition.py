"""Chinese in the letters of Big5."""

from functions.locales.chinese_recognition import recognition

RECOGNITION = recognition("big5")
