import json
import subprocess
import sys

from web.serve import DIST


def test_the_built_wheel_alone_gives_the_command(tmp_path):
    wheel = next(DIST.glob("wheel/elbowroom-*.whl"))
    subprocess.run([sys.executable, "-m", "venv", tmp_path], check=True)
    subprocess.run([tmp_path / "bin/pip", "install", "--quiet", "--no-index", wheel], check=True)
    question = json.dumps({"ask": "fit", "creature": "ogre", "width": 5})
    command = [tmp_path / "bin/elbowroom", "ask"]
    answer = subprocess.run(command, input=question, capture_output=True, text=True, check=True, cwd=tmp_path)
    assert json.loads(answer.stdout)["speed"] == 15
