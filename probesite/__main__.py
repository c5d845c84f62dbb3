from probesite.cli import main

main()
