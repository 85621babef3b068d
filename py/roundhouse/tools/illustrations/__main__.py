from roundhouse.tools.illustrations import write

write()
