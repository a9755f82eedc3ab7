import Findings

/// Puts the nodes of a graph in columns, each to the left of what it imports, and in an order in which few edges cross.
struct GraphLayout {
    /// A node, or the place where an edge passes through a column.
    struct Stop {
        let column: Int
        /// Nil for an edge's.
        let node: Int?
        var y = 0.0
        fileprivate var neighbours: [Int] = []

        fileprivate var height: Double { node == nil ? 10 : 34 }
    }

    private static let sweeps = 12

    /// The nodes' come first, in their order.
    private(set) var stops: [Stop]
    /// The stops of each edge.
    private(set) var routes: [(edge: Graph.Edge, stops: [Int])] = []
    let columnCount: Int

    init(_ graph: Graph) {
        let columns = Self.columns(of: graph)
        columnCount = (columns.max() ?? 0) + 1
        stops = columns.enumerated().map { node, column in Stop(column: column, node: node) }
        for edge in graph.edges { route(edge) }
        let byColumn = Dictionary(grouping: stops.indices) { stops[$0].column }
        for sweep in 0..<Self.sweeps {
            for step in 0..<columnCount {
                arrange(byColumn[sweep.isMultiple(of: 2) ? step : columnCount - 1 - step] ?? [])
            }
        }
        let top = stops.map(\.y).min() ?? 0
        for stop in stops.indices { stops[stop].y -= top }
    }

    /// A node stands just right of the rightmost that imports it.
    private static func columns(of graph: Graph) -> [Int] {
        let importers = Dictionary(grouping: graph.edges, by: \.to)
        var columns: [Int: Int] = [:]
        for node in graph.importersFirst {
            columns[node] = (importers[node, default: []].compactMap { columns[$0.from] }.max() ?? -1) + 1
        }
        return graph.nodes.indices.map { columns[$0, default: 0] }
    }

    private mutating func route(_ edge: Graph.Edge) {
        let start = stops[edge.from].column
        let end = stops[edge.to].column
        let step = start < end ? 1 : -1
        let between = stride(from: start + step, to: end, by: step).map { Stop(column: $0, node: nil) }
        let route = [edge.from] + (stops.count..<stops.count + between.count) + [edge.to]
        stops += between
        for (one, next) in zip(route, route.dropFirst()) {
            stops[one].neighbours.append(next)
            stops[next].neighbours.append(one)
        }
        routes.append((edge, route))
    }

    /// Moves each stop of a column towards its neighbours, as far as the others leave room.
    private mutating func arrange(_ column: [Int]) {
        let wishes = column.map { stop -> (stop: Int, y: Double) in
            let near = stops[stop].neighbours.map { stops[$0].y }
            return (stop, near.isEmpty ? stops[stop].y : near.reduce(0, +) / Double(near.count))
        }.sorted { ($0.y, $0.stop) < ($1.y, $1.stop) }
        // Stops that would overlap form a run, which stands where its members wish on average.
        var runs: [(stops: [Int], top: Double, height: Double)] = []
        for (stop, wish) in wishes {
            var run = (stops: [stop], top: wish - stops[stop].height / 2, height: stops[stop].height)
            while let above = runs.last, above.top + above.height > run.top {
                let upper = Double(above.stops.count)
                let lower = Double(run.stops.count)
                let top = (above.top * upper + (run.top - above.height) * lower) / (upper + lower)
                run = (runs.removeLast().stops + run.stops, top, above.height + run.height)
            }
            runs.append(run)
        }
        for run in runs {
            var top = run.top
            for stop in run.stops {
                stops[stop].y = top + stops[stop].height / 2
                top += stops[stop].height
            }
        }
    }
}
