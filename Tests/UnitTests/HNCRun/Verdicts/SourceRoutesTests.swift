import Testing

@testable import HNCRun

struct SourceRoutesTests {
    @Test(arguments: [
        (#"@app.route("/top.json")"#, ["/top.json"]), ("app.get('/item/:id', show)", ["/item/61000000"]),
        (#"@app.get("/news/<int:page>")"#, ["/news/1"]), (#"path("stories/", views.all)"#, ["/stories/"]),
        ("app.use('/api', api)\napi.get(`/top`)", ["/api", "/top", "/api/api", "/api/top"]),
        (#"fetch("/top?n=5")"#, ["/top?n=5"]), (#"get(HN + "/newest"); open("/tmp/a"); "/a.css"; "//cdn""#, []),
        (#""/cache/clear"; "/tag/{name}""#, []),
    ])
    func routesAreFoundInAnyFramework(source: String, routes: [String]) {
        #expect(SourceRoutes.all(in: [Array(source.utf8)]) == ["/"] + routes)
    }

    @Test(arguments: ["top", "DELETE /a", "/a b c", "/a\r\nHost: b", "/é", ""])
    func aNamedPageMustBeAPath(typed: String) {
        #expect(throws: (any Error).self) { try OwnPage.Question(typed: typed) }
    }
}
