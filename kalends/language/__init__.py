"""The statements that users type: parsing them, and printing a definition back."""
