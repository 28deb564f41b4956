"""Import-linter contracts for what its own graph or contracts leave out: extensions, single names
and circles of modules."""

import ast
from graphlib import CycleError, TopologicalSorter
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
        for node in _nodes(module):
            if isinstance(node, ast.Import | ast.ImportFrom):
                paths = [getattr(node, "module", None) or "", *(a.name for a in node.names)]
                if any(name in path.split(".") for path in paths):
                    return True
        return False


class OnlyCaller(Contract):
    """Only the modules of the package `caller` import `callee`, a module of an extension."""

    caller = fields.StringField()
    callee = fields.StringField()

    def check(self, graph, verbose):
        others = sorted(graph.modules - graph.find_descendants(self.caller))
        guilty = [module for module in others if self._imports_callee(module)]
        return ContractCheck(kept=not guilty, metadata={"guilty": guilty})

    def render_broken_contract(self, check):
        output.print_error(f"{self.callee} is imported by {', '.join(check.metadata['guilty'])}")

    def _imports_callee(self, module):
        imports = (n for n in _nodes(module) if isinstance(n, ast.Import | ast.ImportFrom))
        paths = (f"{getattr(n, 'module', '')}.{a.name}." for n in imports for a in n.names)
        return any(f"{self.callee}." in path for path in paths)


class NoCircle(Contract):
    def check(self, graph, verbose):
        imports = {m: graph.find_modules_directly_imported_by(m) for m in graph.modules}
        try:
            TopologicalSorter(imports).prepare()
        except CycleError as error:
            return ContractCheck(kept=False, metadata={"circle": error.args[1][::-1]})
        return ContractCheck(kept=True)

    def render_broken_contract(self, check):
        output.print_error(" -> ".join(check.metadata["circle"]))


class OnlyNames(Contract):
    """From `package`, `source` imports only the `rules` and what reads its `inputs`."""

    source = fields.StringField()
    package = fields.StringField()
    rules = fields.ListField(subfield=fields.StringField())
    inputs = fields.ListField(subfield=fields.StringField())
    forbidden_attributes = fields.ListField(subfield=fields.StringField())

    def check(self, graph, verbose):
        used = set()
        for node in _nodes(self.source):
            if isinstance(node, ast.Attribute) and node.attr in self.forbidden_attributes:
                used.add(f".{node.attr}")
            elif isinstance(node, ast.Import):
                used.update(a.name for a in node.names if a.name.startswith(self.package))
            elif isinstance(node, ast.ImportFrom):
                paths = {f"{node.module}.{a.name}": a.name for a in node.names}
                used.update(paths[p] for p in paths if node.level or p.startswith(self.package))
        others = sorted(used - {*self.rules, *self.inputs})
        return ContractCheck(kept=not others, metadata={"others": others})

    def render_broken_contract(self, check):
        output.print_error(f"{self.source} uses {', '.join(check.metadata['others'])}")


def _nodes(module):
    return ast.walk(ast.parse(Path(find_spec(module).origin).read_bytes()))
