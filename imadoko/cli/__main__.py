from imadoko.cli.main import main

main()
