from pit.cli import main

main(prog_name="pit")
