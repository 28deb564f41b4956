"""An import-linter contract for extension modules, which its own graph leaves out."""

import ast
from importlib.util import find_spec
from pathlib import Path

from importlinter import Contract, ContractCheck, fields, output


class ForbiddenExtension(Contract):
    """Neither `source` nor anything that it imports, however indirectly, imports `extension`."""

    source = fields.StringField()
    extension = fields.StringField()

    def check(self, graph, verbose):
        reached = {self.source, *graph.find_upstream_modules(self.source)}
        guilty = sorted(module for module in reached if self._imports_extension(module))
        chains = [graph.find_shortest_chain(self.source, m) or (m,) for m in guilty]
        return ContractCheck(kept=not guilty, metadata={"chains": chains})

    def render_broken_contract(self, check):
        for chain in check.metadata["chains"]:
            output.print_error(" -> ".join([*chain, self.extension]))

    def _imports_extension(self, module):
        name = self.extension.rpartition(".")[2]
        for node in ast.walk(ast.parse(Path(find_spec(module).origin).read_bytes())):
            if isinstance(node, ast.Import | ast.ImportFrom):
                paths = [getattr(node, "module", None) or "", *(a.name for a in node.names)]
                if any(name in path.split(".") for path in paths):
                    return True
        return False
