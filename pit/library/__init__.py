"""What an instructor keeps for any class: lesson plans, their pictures, and saved rules."""
