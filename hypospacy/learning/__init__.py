"""Everything that is learned from texts: features, classifiers and how they are stored."""
