import HNCSupport

func selectors(_ section: String, row: String, _ fields: String, extra: String = "") -> String {
    #"{"scrapers": [{"name": "app", \#(extra) "\#(section)": {"row": '\#(row)', "fields": {\#(fields)}}}]}"#
}

func command(_ script: String, extra: String = "") throws -> String {
    #"{"scrapers": [{"name": "app", \#(extra) "kinds": ["stories"], "command": ["sh", "-c", \#(try JSON.text(script))]}]}"#
}

/// A scraper in awk that prints each row's id and score. With the unit `points` it reads "1 point" as 0.
func scoreScraper(unit: String) -> String {
    #"""
    grep -oE '<tr [^>]*id=.[0-9]+|>[0-9]+ \#(unit)<' | awk 'BEGIN { printf "{\"stories\": [" }
    { row = /^<tr/; sub(/.*id=./, ""); gsub(/[^0-9]/, "") }
    row { if (id) printf "{\"id\": %s, \"score\": %d},", id, score; id = $0; score = 0; next } { score = $0 }
    END { if (id) printf "{\"id\": %s, \"score\": %d}", id, score; print "]}" }'
    """#
}
