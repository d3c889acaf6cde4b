# yaml-language-server: $schema=.schemas/environment.json
id: our-company
description: A producer of chilled food.
trade: food production
goods: chilled meals
people: 140
documents: 500
apps: [drive, mail, chat, wiki, web]
