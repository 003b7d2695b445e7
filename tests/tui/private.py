"""What the tests need of Textual and can reach only by its private names."""


def painted_rows(screen):
    return screen._compositor.render_strips()


def draw_next_frame(app, screen):
    """Paint now, without waiting for Textual's timer. Returns whether anything was outstanding."""
    nodes = [app, *screen.walk_children(with_self=True)]
    busy = any(node.message_queue_size or node._next_callbacks for node in nodes)
    busy |= screen._layout_required or screen._scroll_required or bool(screen._callbacks)
    busy |= bool(app.animator._animations)
    screen._on_timer_update()
    return busy
