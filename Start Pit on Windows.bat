@echo off
rem Double-click this file to start Pit. It gets uv, which gets Python, which runs run.py.
rem No path is used inside brackets or without quotes, since a folder's name may hold anything.
setlocal DisableDelayedExpansion
title Pit
if not defined PIT_UV_DOWNLOADS set "PIT_UV_DOWNLOADS=https://astral.sh/uv/0.13.15"
if not defined UV_PYTHON set "UV_PYTHON=3.12"
set "PYTHON=.uv\Scripts\uv.exe run --no-project --isolated --managed-python python"

if "%PROCESSOR_ARCHITECTURE%%PROCESSOR_ARCHITEW6432%"=="x86" goto is_32_bit
rem Unlike cd, pushd can enter a network folder.
pushd "%~dp0"
if not exist run.py goto still_zipped
if not exist .uv mkdir .uv
if not exist .uv goto read_only

call :check_uv
if not errorlevel 1 goto start
echo Getting uv from astral.sh, and Python.
rem An unmanaged installation changes no PATH and no profile.
set "UV_UNMANAGED_INSTALL=%CD%\.uv\Scripts"
call powershell -NoProfile -ExecutionPolicy Bypass -Command "irm $env:PIT_UV_DOWNLOADS/install.ps1 | iex"
call :check_uv
if errorlevel 1 goto no_uv

:start
%PYTHON% -c "pass"
if not "%errorlevel%"=="0" goto no_python
%PYTHON% run.py serve --reuse %*
if "%errorlevel%"=="0" exit /b 0
echo.
echo Pit has stopped, for the reason above. Your classes are saved.
goto wait

:check_uv
if not exist .uv\Scripts\uv.exe exit /b 1
.uv\Scripts\uv.exe --version >nul 2>&1
if "%errorlevel%"=="0" exit /b 0
exit /b 1

:is_32_bit
echo Pit needs 64-bit Windows, and this computer's is 32-bit. Use another computer.
goto wait

:still_zipped
echo This file works only inside Pit's folder, once that is unzipped.
echo Right-click the zip file, choose Extract All, and double-click this file in the new folder.
goto wait

:read_only
echo Pit cannot write in its folder. Move the folder into your own user folder, and start Pit again.
goto wait

:no_uv
echo.
echo Pit could not get uv, the program that installs it.
goto advise

:no_python
echo.
echo Pit could not get Python.

:advise
echo The first start needs an internet connection. Check yours, or try another network, and start Pit again.
echo If your university manages this computer, it may forbid new programs. Show its help desk this window.

:wait
echo.
pause
exit /b 1
