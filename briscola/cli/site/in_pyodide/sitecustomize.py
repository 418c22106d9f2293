"""The first of our code that the browser runs, shipped inside the standard library.

`zipimport` opens its archive and unpacks the module twice for each import, every file call going
through JavaScript. So all but the first few modules come in bundles, which are read once.
"""

import gc
import marshal
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from importlib.machinery import ModuleSpec
else:
    ModuleSpec = type(__spec__)  # importlib is in the bundle


class Bundle:
    """Finds and loads the modules of a marshalled {name: (is a package, marshalled code)}."""

    def __init__(self, content: bytes) -> None:
        self.modules: dict[str, tuple[bool, bytes]] = marshal.loads(content)

    def install(self) -> None:
        sys.meta_path.insert(0, self)

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        if name not in self.modules:
            return None
        return ModuleSpec(name, self, is_package=self.modules[name][0])  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: object) -> None:
        names = vars(module)
        code = marshal.loads(self.modules[names["__name__"]][1])
        names["__file__"] = code.co_filename
        exec(code, names)


if __name__ == "sitecustomize":
    gc.disable()  # web.main turns it back on
    Bundle(__spec__.loader.get_data("bundle")).install()  # type: ignore[union-attr]
