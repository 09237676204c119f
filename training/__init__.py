"""The scripts that make and check the mind's weights. They are not installed with the package."""
