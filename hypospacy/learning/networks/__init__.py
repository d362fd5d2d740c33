"""The sentence networks of Jin et al. 2019. All but `sentences` import PyTorch."""
