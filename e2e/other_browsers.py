"""`make test-browsers`. It needs firefox-esr, geckodriver, webkit2gtk-driver and xvfb."""

import shutil
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from e2e.site import hosting
from elbowroom.model.squares import Square
from web.serve import DIST


def program(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    assert found, f"{names[0]} is not on PATH"
    return found


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    return webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))


def webkit():
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    return webdriver.WebKitGTK(options, webdriver.WebKitGTKService(program("WebKitWebDriver")))


@pytest.fixture(params=[firefox, webkit])
def driver(request):
    with request.param() as started:
        started.set_window_size(1200, 900)
        yield started


def shows(driver, selector, words):
    script = "const found = document.querySelector(arguments[0]); return found?.offsetParent ? found.innerText : ''"
    WebDriverWait(driver, 120).until(lambda _: words in driver.execute_script(script, selector), f"no {words}")


def place_of(driver, name):
    """The board, and how far the square is from its middle."""
    board, (column, row) = driver.find_element(By.ID, "board"), Square.named(name)
    camera = driver.execute_script("return { ...arguments[0].__zoom }", board)
    x = camera["x"] + (column + 0.5) * camera["k"] - board.rect["width"] / 2
    y = camera["y"] + (row + 0.5) * camera["k"] - board.rect["height"] / 2
    return board, round(x), round(y)


def click_square(driver, name):
    webdriver.ActionChains(driver).move_to_element_with_offset(*place_of(driver, name)).click().perform()


def drag_token(driver, start, *squares):
    hand = webdriver.ActionChains(driver).move_to_element_with_offset(*place_of(driver, start)).click_and_hold()
    for name in squares:
        hand.move_to_element_with_offset(*place_of(driver, name))
    hand.release().perform()


def test_a_ruling_a_move_a_drag_and_a_reload_with_the_server_stopped(driver):
    with hosting(DIST) as url:
        driver.get(url)
        shows(driver, "#cards", "Low ceiling")
        ceiling = driver.find_element(By.ID, "passage/ceiling")
        ceiling.send_keys(webdriver.Keys.BACKSPACE * 4, "2 ft")
        shows(driver, "#cards", "Crawlway")
        driver.find_element(By.LINK_TEXT, "Map").click()
        shows(driver, "#panel", "Tallowtooth Warren")
        for square in ("M9", "N9", "N9"):
            click_square(driver, square)
        shows(driver, "#panel", "Fighter at N9")
        drag_token(driver, "K10", "L10", "M10", "N10")
        shows(driver, "#panel", "Rogue at N10")
        shows(driver, "#offline", "Works offline")
    # Firefox's driver refreshes the hard way, which skips the service worker.
    driver.execute_script("document.querySelector('#panel').remove(); location.reload()")
    shows(driver, "html[data-ready] #panel", "Rogue at N10")
    for name in ("Players", "Game master", "Show every secret"):
        driver.find_element(By.XPATH, f"//button[normalize-space() = '{name}']").click()
    driver.find_element(By.LINK_TEXT, "Tactics").click()
    shows(driver, "#legend", "Bottleneck")
