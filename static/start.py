from pathlib import Path

from sitecustomize import Bundle

Bundle(Path("app.bundle").read_bytes()).install()

from briscola.web.main import main  # noqa: E402

main()
