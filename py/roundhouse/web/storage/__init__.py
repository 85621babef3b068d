"""What is kept on this device, and what an arriving game does to it. It needs no browser."""
