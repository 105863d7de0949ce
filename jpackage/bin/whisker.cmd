@echo off
rem The packaged command line.
setlocal
set "APP=%~dp0.."
"%APP%\..\runtime\bin\java.exe" "@%APP%\jvm.options" "-XX:SharedArchiveFile=%APP%\classes.jsa" "-Dorg.sqlite.lib.path=%APP%" "-Dwhisker.samples=%APP%\sample-results" -jar "%APP%\whisker.jar" %*
exit /b %ERRORLEVEL%
