user: ann
colour: [green
