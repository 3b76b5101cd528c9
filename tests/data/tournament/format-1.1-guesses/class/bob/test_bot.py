import bot

assert bot.choose
