"""What a person does on any page."""


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def fill(page, **fields):
    for label, text in fields.items():
        page.get_by_label(label.replace("_", " "), exact=True).fill(text)


def text_of(locator):
    locator.wait_for()
    return locator.inner_text()


def log_in(page, username, password):
    page.goto("/account")
    fill(page, Username=username, Password=password)
    press(page, "Log in")


def shown_once(page):
    secret = text_of(page.locator("#secret[open] pre"))
    press(page, "Done")
    return secret
