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


def click_square(driver, name):
    board, (column, row) = driver.find_element(By.ID, "board"), Square.named(name)
    camera = driver.execute_script("return { ...arguments[0].__zoom }", board)
    x = camera["x"] + (column + 0.5) * camera["k"] - board.rect["width"] / 2
    y = camera["y"] + (row + 0.5) * camera["k"] - board.rect["height"] / 2
    webdriver.ActionChains(driver).move_to_element_with_offset(board, round(x), round(y)).click().perform()


def test_a_ruling_a_move_and_a_reload_with_the_server_stopped(driver):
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
        shows(driver, "#offline", "Works offline")
    # Firefox's driver refreshes the hard way, which skips the service worker.
    driver.execute_script("document.querySelector('#panel').remove(); location.reload()")
    shows(driver, "#panel", "Fighter at N9")
    driver.find_element(By.LINK_TEXT, "Tactics").click()
    shows(driver, "#legend", "Bottleneck")
