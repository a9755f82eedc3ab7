extension Preset {
    static let featureFoldersText = #"""
        {
          "version": 1,
          "boundaries": {
            "layers": [
              { "name": "Features", "files": ["**/Features/**"] },
              { "name": "Models", "files": ["**/Models/**"] },
              { "name": "Networking", "files": ["**/Networking/**"] },
              { "name": "Utilities", "files": ["**/Utilities/**"] },
              { "name": "Components", "files": ["**/Components/**"] },
              { "name": "Other", "files": ["**"] }
            ],
            "types": [
              { "name": "views", "conformsTo": "View" },
              { "name": "views", "named": "*View", "is": ["struct", "class"], "in": "*View.swift" }
            ],
            "rules": [
              { "name": "models-stand-alone", "kind": "allow", "via": "types", "from": "Models", "to": [] },
              { "name": "helpers-use-models", "kind": "allow", "via": "types", "from": ["Networking", "Utilities"],
                "to": ["Models"] },
              { "name": "components-use-no-feature", "kind": "forbid", "via": "types", "from": "Components", "to": ["Features"],
                "reason": "A component must be usable by any feature" },
              { "name": "views-do-no-networking", "kind": "forbid-code", "from": "types:views",
                "code": ["URLSession", "*APIClient", "*ApiClient"], "reason": "Views leave networking to view models" }
            ]
          }
        }

        """#
}
