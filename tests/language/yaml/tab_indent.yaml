players: 2
phases:
	play: [shuffle deck]  # error[tab-indent]
