"""Waiting on a process by its processor time, which holds however busy the machine is."""

import time

import psutil


def work_for(process, seconds):
    watched, deadline = psutil.Process(process.pid), time.monotonic() + 60
    until = watched.cpu_times().user + seconds
    while watched.cpu_times().user < until and time.monotonic() < deadline:
        time.sleep(0.05)


def wait_until_idle(process):
    watched, spent = psutil.Process(process.pid), None
    while spent != (spent := watched.cpu_times().user):
        time.sleep(0.3)
