from whitenoise.storage import CompressedManifestStaticFilesStorage


class StaticFiles(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    """A script's imports get their hashed names too, so that no page mixes two versions."""

    support_js_module_import_aggregation = True
