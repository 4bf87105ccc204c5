# Voilà as a Jupyter server's extension, on Binder or JupyterHub, where `ohhell` does not run.
c = get_config()  # noqa: F821


def set_xsrf_cookie(handler: object, **_: object) -> None:
    """Reading the token sets its cookie, without which a closing tab may not end its kernel."""
    getattr(handler, "xsrf_token", None)


c.VoilaConfiguration.template = "ohhell"
c.VoilaConfiguration.prelaunch_hook = set_xsrf_cookie
c.ServerApp.default_url = "/voila/render/notebooks/index.ipynb"
c.ServerApp.jinja_template_vars = {"notebooks": "notebooks/"}  # for the links on error pages
c.ServerApp.tornado_settings = {"compress_response": True}
c.ServerApp.websocket_compression_options = {}

# For tabs that vanish without a word. A kernel with a tab open is never ended.
c.MappingKernelManager.cull_idle_timeout = 90
c.MappingKernelManager.cull_interval = 15
# mybinder.org turns this on, for a timeout of its own. With ours it would end a page being read.
c.MappingKernelManager.cull_connected = False
