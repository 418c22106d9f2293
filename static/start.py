import sys

sys.path.insert(0, "app.zip")

from briscola.web.main import main

main()
