@echo off
rem Launches CudaQuirksCli.cmake, from a checkout or an install. Try: cuda-quirks --help
setlocal DisableDelayedExpansion
set "quirks_script=%~dp0cmake\CudaQuirksCli.cmake"
if not exist "%quirks_script%" set "quirks_script=%~dp0..\share\cmake\CudaQuirks\CudaQuirksCli.cmake"
cmake --version >nul 2>nul
if errorlevel 1 goto no_cmake

rem A script cannot choose its exit status, so it writes that in a folder. Two launchers that start
rem in the same second draw the same numbers; only one of them can make the folder.
set quirks_tries=0
:again
set /a quirks_tries+=1
if %quirks_tries% gtr 100 goto no_folder
set "quirks_scratch=%TEMP%\cuda-quirks-%RANDOM%-%RANDOM%"
if exist "%quirks_scratch%" goto again
mkdir "%quirks_scratch%" 2>nul
if errorlevel 1 goto again

rem CMake would take these for its own, even after --.
set quirks_verb=
if "%~1"=="--version" set quirks_verb=version
if "%~1"=="--help" set quirks_verb=help
if "%~2"=="--help" set quirks_verb=help
if "%~1"=="-h" set quirks_verb=help
if "%~2"=="-h" set quirks_verb=help
if "%~1"=="/?" set quirks_verb=help
if defined quirks_verb goto plain
cmake "-DSCRATCH=%quirks_scratch%" -DBARE=ON -P "%quirks_script%" -- %*
goto done
:plain
cmake "-DSCRATCH=%quirks_scratch%" -DBARE=ON -P "%quirks_script%" -- %quirks_verb%

:done
set quirks_status=2
if exist "%quirks_scratch%\status" for /f "usebackq" %%s in ("%quirks_scratch%\status") do set quirks_status=%%s
rmdir /s /q "%quirks_scratch%"
exit /b %quirks_status%

:no_cmake
echo cuda-quirks: there is no cmake on PATH. Install CMake 3.22 or newer.>&2
exit /b 2
:no_folder
echo cuda-quirks: no folder can be made in TEMP. Set it to a writable folder.>&2
exit /b 2
