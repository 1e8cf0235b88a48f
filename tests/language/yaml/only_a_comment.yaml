# error[empty-file]
