"""The rules as this table plays them, made as plain as they can be before they are put into words."""
