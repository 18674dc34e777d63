from whitenoise.storage import CompressedManifestStaticFilesStorage


class StaticFiles(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    """Static files whose scripts import each other by hashed names, so that no page mixes two versions."""

    support_js_module_import_aggregation = True
