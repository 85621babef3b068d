import gc

gc.set_threshold(100_000, 50, 100)  # games make many objects and few cycles
