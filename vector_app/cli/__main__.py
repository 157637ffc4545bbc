from vector_app.cli import main

main(prog_name="vector-labs")
