@echo off
rem Runs Whisker from a checkout, building it first when its sources are newer than the last build.
setlocal
set "ROOT=%~dp0"
set "APP=%ROOT%target\app"

set "JDK="
if defined JAVA_HOME call :consider "%JAVA_HOME%"
for %%J in (javac.exe) do if not "%%~$PATH:J"=="" call :consider "%%~dp$PATH:J.."
for %%V in ("Eclipse Adoptium" Java Microsoft Zulu "Amazon Corretto" BellSoft) do (
  for /d %%D in ("%ProgramFiles%\%%~V\*") do call :consider "%%~D"
)
for /d %%D in ("%USERPROFILE%\.jdks\*") do call :consider "%%~D"
if not defined JDK (
  echo whisker: JDK 25 or later is needed, and none was found. Install one, such as Eclipse Temurin 25. 1>&2
  echo If you have one already, set JAVA_HOME to it. 1>&2
  exit /b 2
)

if not exist "%APP%\whisker.jar" goto build
powershell -NoProfile -Command "$built = (Get-Item -LiteralPath ($env:APP + '\whisker.jar')).LastWriteTime; $sources = 'pom.xml', 'src\main', 'assets' | ForEach-Object { $env:ROOT + $_ }; exit @(Get-ChildItem -Recurse -LiteralPath $sources | Where-Object LastWriteTime -gt $built).Count"
if not errorlevel 1 goto run

:build
echo Building Whisker. The first time, this also downloads Maven and the libraries. 1>&2
set "JAVA_HOME=%JDK%"
if exist "%APP%" rmdir /s /q "%APP%"
pushd "%ROOT%"
call mvnw.cmd --batch-mode --quiet -Dlauncher package 1>&2
set "FAILED=%ERRORLEVEL%"
popd
if not "%FAILED%"=="0" exit /b 2

:run
"%JDK%\bin\java.exe" "@%ROOT%assets\jvm.options" -XX:+AutoCreateSharedArchive "-XX:SharedArchiveFile=%APP%\classes.jsa" "-Dwhisker.samples=%ROOT%sample-results" -jar "%APP%\whisker.jar" %*
exit /b %ERRORLEVEL%

:consider
if defined JDK exit /b
if not exist "%~1\bin\javac.exe" exit /b
findstr /r /c:"^JAVA_VERSION=.2[5-9]" /c:"^JAVA_VERSION=.[3-9][0-9]" "%~1\release" >nul 2>&1 && set "JDK=%~1"
exit /b
