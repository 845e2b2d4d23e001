apiVersion: v2
name: certificates
description: The certificates that the admission controller of the Vertical Pod Autoscaler mounts
version: 1.0.0
