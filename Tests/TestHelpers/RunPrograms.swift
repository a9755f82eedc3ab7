import HNCBytes
import HNCProcesses
import HNCSupport
import Testing

/// Programs for `run`, all with HN's address written into them.
enum RunPrograms {
    /// The front page's rows, as `page`, `rows` and `subtext(row)`.
    static let soup = """
        import json, requests
        from bs4 import BeautifulSoup
        page = BeautifulSoup(requests.get("https://news.ycombinator.com/").text, "html.parser")
        rows = page.select("tr.athing")
        def subtext(row): return row.find_next_sibling("tr")
        def text(node): return node.text if node else None

        """

    /// Prints a repr of each row's title and of what these selectors find.
    static func printing(title: String = ".titleline > a", author: String = #"a[href^="user?id="]"#) -> String {
        soup + """
            for row in rows:
                print({"title": text(row.select_one('\(title)')), "by": text(subtext(row).select_one('\(author)'))})
            """
    }

    /// Reads any markup with the standard library, into `stories`.
    static let patterns = #"""
        import html, re, urllib.request
        def get(route): return urllib.request.urlopen("https://news.ycombinator.com/" + route).read().decode()
        def find(pattern, text): return next(iter(re.findall(pattern, text)), None)
        def read(page):
            return [{"title": html.unescape(find(r'class="title">(?:<span class="titleline">)?[^<]*<a [^>]*>([^<]+)', row)),
                     "score": find(r"(\d+) point", row), "by": find(r'user\?id=([\w-]+)', row)}
                    for row in re.split(r"<tr class=.athing", page)[1:]]

        """#

    static let asynchronous =
        patterns + """
            import aiohttp, asyncio, json
            async def main():
                async with aiohttp.ClientSession() as session, session.get("https://news.ycombinator.com/newest") as reply:
                    json.dump(read(await reply.text()), open("stories.json", "w"), indent=2)
            asyncio.run(main())
            """

    static let spider = """
        import scrapy
        class Spider(scrapy.Spider):
            name, start_urls = "hn", ["https://news.ycombinator.com/"]
            custom_settings = {"ROBOTSTXT_OBEY": True, "FEEDS": {"stories.csv": {"format": "csv"}}}
            def parse(self, response):
                for row in response.css("tr.athing"):
                    yield {"title": row.css(".titleline > a::text").get(),
                           "by": row.xpath("following-sibling::tr[1]").css("a.hnuser::text").get()}
                yield from response.follow_all(css="a.morelink")
        """

    static let node = #"""
        const page = await (await fetch("https://news.ycombinator.com/")).text();
        for (const row of page.split(/<tr class=.athing/).slice(1)) {
            const time = row.match(/class="age" title="([^"]+)"/)[1].split(" ")[1];
            console.log({ title: row.match(/<a href="[^"]+"[^>]*>([^<]+)/)[1], posted: new Date(time * 1000) });
        }
        """#

    static let java = #"""
        public class Scrape {
            public static void main(String[] arguments) throws Exception {
                var page = new String(java.net.URI.create("https://news.ycombinator.com/").toURL().openStream().readAllBytes());
                var titles = java.util.regex.Pattern.compile("class=\"titleline\"><a [^>]*>([^<]+)").matcher(page);
                while (titles.find()) System.out.println(titles.group(1).toUpperCase());
            }
        }
        """#
}

extension Sandbox {
    /// Runs a script in a network namespace that has only loopback, so that no fault of ours can send a request anywhere.
    /// The script is root there, and the sandbox is its home.
    func offline(_ script: String) async -> Result {
        let whole = "export HOME=$PWD PATH=$PATH:/usr/sbin; ip link set lo up || exit 99\n" + script
        return await shell("unshare -rnm bash -c \(whole.shellQuoted) </dev/null")
    }

    /// `hncontract run` on `scrape.py`, with a report in JSON.
    func judge(_ options: String = "") async -> Result {
        await offline("hncontract run --format json \(options) -- \(PythonScrapers.python) scrape.py")
    }
}

extension Sandbox.Result {
    /// The `key` of each finding that is no note.
    func findings(_ key: String) -> [String] {
        (json["findings"]?.array ?? []).filter { $0["severity"] != "note" }.compactMap { $0[key]?.string }
    }

    /// The rows of each field that was compared.
    var compared: [String: Int] {
        let counts = (json["compared"]?.array ?? []).flatMap { $0["counts"]?.array ?? [] }
        return Dictionary(counts.map { ($0["field"]?.string ?? "", $0["rows"]?.integer ?? 0) }, uniquingKeysWith: +)
    }

    var starts: Int { json["summary"]?.string?.words.compactMap { Int($0) }.first ?? .max }
}

extension Trait where Self == ConditionTrait {
    static var needsNamespaces: Self {
        .enabled(
            if: (try? Subprocess(["unshare", "-rnm", "true"], timeout: 60).run()) != nil,
            "this system refuses namespaces")
    }
}
