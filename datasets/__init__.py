"""Training and evaluation data: loaders, the synthetic renderer and the accuracy report."""
