from briscola.web.main import main

main()
