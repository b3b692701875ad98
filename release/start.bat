@echo off
rem Opens Tewari's page. Closing this window stops it.
"%~dp0tewari.exe" serve || pause
