"""What an instructor keeps for any class: lesson plans and saved rules."""
