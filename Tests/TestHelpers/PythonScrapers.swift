import HNCSupport

/// Scrapers in plain Python, as people write them. Each knows an author by the class `hnuser`.
enum PythonScrapers {
    /// The system's has Debian's packages, and starts sooner than a version manager's.
    static let python = Files.exists("/usr/bin/python3") ? "/usr/bin/python3" : "python3"

    private static let reading = #"""
        import html, json, re, sys, urllib.parse, urllib.request
        def first(pattern, text):
            found = re.search(pattern, text, re.S)
            return found and html.unescape(found[1])
        def stories(page):
            for row in re.split(r'<tr class=.athing', page)[1:]:
                yield dict(rank=first(r'class="rank">([^<]+)', row), title=first(r'titleline">.*?<a [^>]*>([^<]+)', row),
                           url=first(r'titleline">.*?<a href="([^"]+)', row), points=first(r'class="score"[^>]*>([^<]+)', row),
                           by=first(r'class="hnuser">(?:<font[^>]*>)?([^<]+)', row), id=first(r'id=.(\d+)', row))

        """#

    static let jsonLines =
        reading + """
            for story in stories(sys.stdin.read()):
                print(json.dumps({"position": story["rank"], "headline": story["title"], "votes": story["points"],
                                  "user": {"name": story["by"]}, "source": "hn"}))
            """

    static let fetching =
        reading + """
            page = urllib.request.urlopen(sys.argv[1]).read().decode()
            posts = [dict(title=s["title"], link=urllib.parse.urljoin(sys.argv[1], s["url"]), by=s["by"])
                     for s in stories(page) if s["points"]]
            print(json.dumps({"ok": True, "data": {"posts": posts}}))
            """

    /// It has our own names for its keys.
    static let omitting =
        reading + """
            rows = [dict(id=s["id"], title=s["title"], author=s["by"]) for s in stories(open(sys.argv[1]).read())]
            print(json.dumps([{key: value for key, value in row.items() if value} for row in rows]))
            """

    static let ranking =
        reading + """
            rows = [dict(title=s["title"], by=s["by"], votes=int(s["points"].split()[0]))
                    for s in stories(sys.stdin.read()) if s["points"]]
            print(json.dumps(sorted((row for row in rows if row["votes"] > 99), key=lambda row: -row["votes"])))
            """

    static let threading =
        reading + #"""
            top = {"kids": []}
            path = [top]
            for row in re.split(r'<tr class=.athing comtr', sys.stdin.read())[1:]:
                comment = {"n": int(first(r'id=.(\d+)', row)), "by": first(r'class="hnuser">(?:<font[^>]*>)?([^<]+)', row), "kids": []}
                del path[int(first(r'indent=.(\d+)', row) or 0) + 1:]
                path[-1]["kids"].append(comment)
                path.append(comment)
            print(json.dumps(top))
            """#
}
