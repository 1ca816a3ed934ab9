"""Slow work, which runs in child processes so that it never delays an order.

A `lane` is a queue with a process of its own, and `runner` has the server's lanes. Each other module has one
kind of job: the function that runs in the child, and the class through which the server asks for it.
"""
