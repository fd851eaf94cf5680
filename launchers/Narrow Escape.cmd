@echo off
rem Double-click this on Windows to start the game night.
setlocal
cd /d "%~dp0.."

rem Install again if the project has changed, the folder has moved, or Python was upgraded.
set "CHECK=import os, sys, narrow_escape; sys.exit(not os.path.samefile(narrow_escape.__path__[0], 'src/narrow_escape'))"
fc /b pyproject.toml .venv\installed.toml >nul 2>nul && .venv\Scripts\python -c "%CHECK%" >nul 2>nul && goto play

set "PYTHON="
for %%P in ("py -3" "python") do (
  if not defined PYTHON %%~P -c "import sys; sys.exit(sys.version_info < (3, 11))" >nul 2>nul && set "PYTHON=%%~P"
)
if not defined PYTHON (
  echo Narrow Escape needs Python 3.11 or newer: https://www.python.org/downloads/
  goto failed
)
echo Installing what is needed. Later starts skip this.
%PYTHON% -m venv --clear .venv || goto failed
.venv\Scripts\python -m pip install --quiet --disable-pip-version-check --editable . || goto failed
copy /y pyproject.toml .venv\installed.toml >nul

:play
.venv\Scripts\python -m narrow_escape %* || goto failed
exit /b 0

:failed
pause
exit /b 1
