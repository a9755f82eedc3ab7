import Testing

/// Programs for `run` that do more with their stories than print them.
enum ReachedPrograms {
    static let healthy = ".titleline > a"
    /// Dead since 2022-09-27.
    static let broken = "a.titlelink"

    /// Defines `stories(page)`, a list of each title and score.
    static func scraping(by selector: String) -> String {
        """
        import bs4, json, requests, sys, threading, time
        def stories(number=1):
            page = bs4.BeautifulSoup(requests.get(f"https://news.ycombinator.com/news?p={number}").text, "html.parser")
            scores = {score["id"][6:]: int(score.text.split()[0]) for score in page.select(".score")}
            return [{"title": link.text, "score": scores.get(link.find_parent("tr")["id"])}
                    for link in page.select("\(selector)")]
        def digest(): return "\\n".join("{title} ({score} points)".format(**story) for story in stories())

        """
    }
}

extension Sandbox {
    /// Expects a program to pass on 30 titles, and to fail with its date once its selector is an old one.
    /// - Parameters:
    ///   - options: For `run`.
    ///   - program: Makes `scrape.py` of a selector.
    /// - Returns: The report on the healthy one.
    @discardableResult
    static func judgeBothWays(_ options: String = "", program: (String) -> String) async throws -> Result {
        let healthy = try await Sandbox(["scrape.py": program(ReachedPrograms.healthy)]).judge(options)
        #expect(healthy.code == 0 && healthy.compared["title"] ?? 0 >= 30, "\(healthy)")
        let broken = try await Sandbox(["scrape.py": program(ReachedPrograms.broken)]).judge(options)
        #expect(broken.code == 1 && broken.findings("message").count == 1, "\(broken)")
        #expect(broken.findings("message").first?.contains("2022-09-27") ?? false, "\(broken)")
        return healthy
    }
}

extension Sandbox.Result {
    var summary: String { json["summary"]?.string ?? "" }
}
