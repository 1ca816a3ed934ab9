"""import-linter keeps the packages in order. This does as much for the modules within one."""

from graphlib import TopologicalSorter

import grimp


def test_no_module_imports_itself_by_way_of_others():
    graph = grimp.build_graph("pit", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    order = list(TopologicalSorter(imports).static_order())
    assert order.index("pit.games.cardsum.wording") < order.index("pit.games.cardsum.rules")
