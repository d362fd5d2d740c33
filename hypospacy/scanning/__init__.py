"""Many texts in, one result each out: from files, pandas, Spark or a long-running program."""
